cmake_minimum_required(VERSION 3.25)
project(shaderlab VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A lab for learning, teaching and writing real-time shading")

option(SHADERLAB_TESTS "Build the tests, the benchmark and the fuzzers" ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # For libraries of a conda environment.
set(SHADERLAB_SANITIZERS "" CACHE STRING "A list for -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The programs look for their data beside themselves, in a build as in an install.
set(SHADERLAB_DATA_DIR ${PROJECT_BINARY_DIR}/share/shaderlab)

if(MSVC)
    add_compile_options(/W3 /utf-8)
else()
    # -O3 only where it was measured to pay; elsewhere it would just slow the build.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Designated initialisers leave out the members whose defaults are right.
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -fno-math-errno)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # These fire inside the standard library's own strings and vectors (GCC bug 105651).
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    endif()
endif()
if(SHADERLAB_SANITIZERS)
    add_compile_options(-fsanitize=${SHADERLAB_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SHADERLAB_SANITIZERS})
endif()

add_subdirectory(third_party)
add_subdirectory(app)

# Links, so that saving a shader in the checkout reloads it in the running lab.
foreach(folder shaders assets)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${SHADERLAB_DATA_DIR}/${folder}
         SYMBOLIC RESULT link_result)
    if(NOT link_result STREQUAL "0")
        file(COPY ${folder} DESTINATION ${SHADERLAB_DATA_DIR})
    endif()
endforeach()

if(SHADERLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tools)
endif()
add_subdirectory(packaging)
