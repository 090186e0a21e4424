# Each benchmark is a program that prints its figures, and exits with 1 if it misses a target. CTest runs none.
function(netloupe_benchmark name)
    add_executable(bench_${name} bench_${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE ${ARGN})
    add_dependencies(bench_${name} netloupe-worker)
    # Flags of its own make each program a unit of its own for the linter, which joins files with equal flags.
    target_compile_definitions(bench_${name} PRIVATE NETLOUPE_BENCHMARK=${name})
endfunction()

netloupe_benchmark(feed_memory netloupe_io)
netloupe_benchmark(large_weights netloupe_io)
netloupe_benchmark(onnx_opening netloupe_io)
netloupe_benchmark(popef_listing netloupe_io netloupe_popef)
netloupe_benchmark(container_save netloupe_io netloupe_popef)
netloupe_benchmark(series netloupe_drawn)
netloupe_benchmark(views netloupe_window Qt6::Test)
