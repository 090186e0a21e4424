find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)

netloupe_library(netloupe_runtime . engine compute kernels)
target_link_libraries(netloupe_runtime PUBLIC netloupe_model PRIVATE PkgConfig::Highway Threads::Threads)
# A model's integer arithmetic may overflow, and then wraps as it does on devices.
target_compile_options(netloupe_runtime PRIVATE -fwrapv)
# These let the compiler vectorise marked loops that compare floats; they change no result.
target_compile_options(netloupe_runtime PRIVATE -fopenmp-simd -fno-trapping-math)
