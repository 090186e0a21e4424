find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)

netloupe_library(netloupe_runtime . engine compute kernels targets onnx)
# Highway includes this file again for each instruction set.
set_source_files_properties(compute/Simd.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NETLOUPE_HAS_ONNXRUNTIME)
    netloupe_library(netloupe_ort onnx/library)
    target_include_directories(netloupe_ort SYSTEM PRIVATE ${ONNXRUNTIME_INCLUDE_DIR})
else()
    netloupe_library(netloupe_ort onnx/missing)
endif()
target_link_libraries(netloupe_ort PUBLIC netloupe_model)
target_link_libraries(netloupe_runtime PRIVATE netloupe_ort)
target_link_libraries(netloupe_runtime PUBLIC netloupe_edit PRIVATE PkgConfig::Highway Threads::Threads)
# A model's integer arithmetic may overflow, and then wraps as it does on devices.
target_compile_options(netloupe_runtime PRIVATE -fwrapv)
# These let the compiler vectorise marked loops that compare floats; they change no result.
target_compile_options(netloupe_runtime PRIVATE -fopenmp-simd -fno-trapping-math)
