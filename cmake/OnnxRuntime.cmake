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
        file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/netloupe)
        file(CREATE_LINK ${ONNXRUNTIME_LIBRARY} ${PROJECT_BINARY_DIR}/lib/netloupe/libonnxruntime.so SYMBOLIC)
        # conda-forge's build needs a newer C++ library than Debian 12's, and brings it along.
        set(own_cxx_library ${NETLOUPE_ONNXRUNTIME_PREFIX}/lib/libstdc++.so.6)
        if(NETLOUPE_ONNXRUNTIME_PREFIX AND EXISTS ${own_cxx_library})
            file(CREATE_LINK ${own_cxx_library} ${PROJECT_BINARY_DIR}/lib/netloupe/libstdc++.so.6 SYMBOLIC)
        endif()
    endif()
endif()
message(STATUS "ONNX Runtime: ${NETLOUPE_HAS_ONNXRUNTIME}")
