#include "cli/command.h"

int main(int count, char** arguments) {
    return shaderlab::exitStatusOf([&] { return shaderlab::runCommandLine(count, arguments); });
}
