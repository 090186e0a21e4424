# Finds ONNX Runtime, and sets NETLOUPE_HAS_ONNXRUNTIME. The library is loaded when first needed, from lib/netloupe.

option(NETLOUPE_ONNXRUNTIME "Run ONNX models, if ONNX Runtime is found" ON)
set(NETLOUPE_ONNXRUNTIME_PREFIX "" CACHE PATH "Where ONNX Runtime is installed, if not with the system")

set(NETLOUPE_HAS_ONNXRUNTIME OFF)
if(NETLOUPE_ONNXRUNTIME)
    find_path(ONNXRUNTIME_INCLUDE_DIR onnxruntime_c_api.h HINTS ${NETLOUPE_ONNXRUNTIME_PREFIX}/include
              PATH_SUFFIXES onnxruntime onnxruntime/core/session)
    find_library(ONNXRUNTIME_LIBRARY onnxruntime HINTS ${NETLOUPE_ONNXRUNTIME_PREFIX}/lib)
    if(ONNXRUNTIME_INCLUDE_DIR AND ONNXRUNTIME_LIBRARY)
        set(NETLOUPE_HAS_ONNXRUNTIME ON)
        file(CREATE_LINK ${ONNXRUNTIME_LIBRARY} ${NETLOUPE_BUNDLE}/libonnxruntime.so SYMBOLIC)
        netloupe_bundle_cxx_library("${NETLOUPE_ONNXRUNTIME_PREFIX}")
    endif()
endif()
message(STATUS "ONNX Runtime: ${NETLOUPE_HAS_ONNXRUNTIME}")
