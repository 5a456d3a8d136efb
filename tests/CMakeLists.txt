find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(driver STATIC support/programs.cpp support/window_driver.cpp)
target_include_directories(driver PUBLIC .)
target_link_libraries(driver PUBLIC lab)
set_property(SOURCE support/programs.cpp
             PROPERTY COMPILE_DEFINITIONS SHADERLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(shaderlab_tests ${sources} support/testing.cpp)
target_link_libraries(shaderlab_tests PRIVATE driver GTest::gmock GTest::gtest_main rapidcheck)
target_precompile_headers(shaderlab_tests PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <filesystem>
                          <future> <fmt/format.h> <glm/glm.hpp> <rapidcheck.h>)
if(NOT MSVC)
    target_compile_options(shaderlab_tests PRIVATE -O0) # They compile three times as fast.
endif()
add_dependencies(shaderlab_tests shaderlab raytracer)

gtest_discover_tests(shaderlab_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     TEST_LIST shaderlab_test_names)
# A list cannot pass through gtest_discover_tests whole.
set(environment SHADERLAB_GL_DEBUG=1 RC_PARAMS=seed=20040913
    ASAN_OPTIONS=intercept_tls_get_addr=0 # With it, the leak checker crashes now and then.
    LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp
    TSAN_OPTIONS=ignore_noninstrumented_modules=1:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/races.supp)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/environment.cmake
     "set_tests_properties(\${shaderlab_test_names} PROPERTIES ENVIRONMENT \"${environment}\")")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
             ${CMAKE_CURRENT_BINARY_DIR}/environment.cmake)
