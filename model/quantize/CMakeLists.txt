find_package(Eigen3 REQUIRED NO_MODULE)

netloupe_library(netloupe_quantize .)
target_link_libraries(netloupe_quantize PUBLIC netloupe_edit netloupe_evaluate PRIVATE netloupe_analysis Eigen3::Eigen)
# These let the compiler vectorise the marked loops. Eigen must not divide its sums by the processor's caches.
target_compile_options(netloupe_quantize PRIVATE -fopenmp-simd -fno-trapping-math -fno-math-errno)
target_compile_definitions(netloupe_quantize PRIVATE EIGEN_NO_CPUID)
set_source_files_properties(LayerFit.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
