# One static library per folder. tests/architecture_test.cpp checks that includes keep to USES.
function(add_layer name)
    cmake_parse_arguments(ARG "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    if(NOT name STREQUAL "core")
        target_precompile_headers(${name} REUSE_FROM core)
    endif()
endfunction()

add_layer(core PUBLIC glm::glm fmt::fmt nlohmann_json::nlohmann_json TBB::tbb Threads::Threads
          PRIVATE stb ZLIB::ZLIB)
target_include_directories(core PUBLIC . ../third_party/include)
target_compile_definitions(core PUBLIC GLM_ENABLE_EXPERIMENTAL)
target_precompile_headers(core PRIVATE <algorithm> <array> <filesystem> <functional> <future> <map>
                          <memory> <optional> <set> <span> <string> <unordered_map> <variant>
                          <vector> <fmt/format.h> <glm/glm.hpp> <glm/gtc/matrix_transform.hpp>)

add_layer(geometry USES core PRIVATE tinyobj assimp::assimp meshoptimizer::meshoptimizer)
add_layer(effect USES core)
add_layer(scene USES core)
add_layer(platform USES core PRIVATE glfw libuv)
add_layer(world USES core scene geometry)
add_layer(gl USES core effect PUBLIC gl_loader)
add_layer(raster USES core geometry effect scene world gl)
add_layer(trace USES core scene geometry world PRIVATE embree)
add_layer(lab USES raster trace platform)
add_layer(gui USES lab PRIVATE dear_imgui)
add_layer(cli USES lab gui PRIVATE CLI11::CLI11)

if(NOT MSVC)
    # GLM's loops over components are only unrolled and inlined at this level.
    foreach(layer geometry trace)
        target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
    endforeach()
endif()
if(SHADERLAB_HAS_EGL)
    target_link_libraries(platform PRIVATE OpenGL::EGL)
    set_property(SOURCE platform/headless_context.cpp PROPERTY COMPILE_DEFINITIONS SHADERLAB_EGL)
endif()
set_property(SOURCE cli/command_line.cpp gui/help.cpp
             PROPERTY COMPILE_DEFINITIONS SHADERLAB_VERSION="${PROJECT_VERSION}")

foreach(program shaderlab raytracer)
    add_executable(${program} cli/${program}_main.cpp)
    target_link_libraries(${program} PRIVATE cli)
endforeach()
