# The maintainers' programs. None is part of `all`; ./dev builds the one that a job needs.
add_executable(shaderlab_pictures EXCLUDE_FROM_ALL pictures.cpp)
target_link_libraries(shaderlab_pictures PRIVATE driver)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(shaderlab_bench EXCLUDE_FROM_ALL ${bench_sources})
    target_link_libraries(shaderlab_bench PRIVATE driver benchmark::benchmark_main)
endif()

add_executable(shaderlab_fuzz EXCLUDE_FROM_ALL fuzz.cpp)
target_link_libraries(shaderlab_fuzz PRIVATE effect world platform)
target_link_options(shaderlab_fuzz PRIVATE -fsanitize=fuzzer)
