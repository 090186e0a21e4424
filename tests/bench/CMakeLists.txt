# Each benchmark is a program that prints its figures, and exits with 1 if it misses a target. CTest runs none.
function(netloupe_benchmark name)
    add_executable(bench_${name} bench_${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE ${ARGN})
endfunction()

netloupe_benchmark(feed_memory netloupe_io)
netloupe_benchmark(popef_listing netloupe_io netloupe_popef)
