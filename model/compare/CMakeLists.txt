netloupe_library(netloupe_compare .)
target_link_libraries(netloupe_compare PUBLIC netloupe_model)
# These let the compiler vectorise the marked loops that sum and compare.
target_compile_options(netloupe_compare PRIVATE -fopenmp-simd -fno-trapping-math)
