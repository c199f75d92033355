# Each file is a program, NAME-benchmark. None is built unless it is asked for, or `benchmarks` is.

find_package(benchmark REQUIRED)
add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name}-benchmark EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name}-benchmark PRIVATE lessons coach arena benchmark::benchmark)
    add_dependencies(benchmarks ${name}-benchmark)
endforeach()

add_dependencies(review-benchmark champion-engine)
target_compile_definitions(review-benchmark PRIVATE CHAMPION_ENGINE="$<TARGET_FILE:champion-engine>")
