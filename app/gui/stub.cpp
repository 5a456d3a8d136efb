#include "gui/application.h"
void shaderlab::runWindow(const Launch&){}
