# Makes the target netloupe_hdf5_library: conda-forge's HDF5 in the given prefix, or else the system's.

set(NETLOUPE_HDF5_PREFIX "" CACHE PATH "A conda environment with a newer HDF5 than the system's")

add_library(netloupe_hdf5_library INTERFACE)
if(NOT NETLOUPE_HDF5_PREFIX)
    find_package(HDF5 1.10.7 REQUIRED COMPONENTS CXX)
    target_link_libraries(netloupe_hdf5_library INTERFACE HDF5::HDF5)
    return()
endif()

# The prefix stays off the search path, where its other libraries would hide the system's. zlib remains the
# system's, so that both programs compress alike.
file(REAL_PATH ${NETLOUPE_HDF5_PREFIX}/lib/libhdf5_cpp.so library)
execute_process(COMMAND ldd ${library} OUTPUT_VARIABLE needed COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "lib[^ \t/]+ =>" needed "${needed}")
list(TRANSFORM needed REPLACE " =>" "")
list(FILTER needed EXCLUDE REGEX "^lib(z|gcc_s|stdc..)\\.so")
string(REGEX MATCH "libhdf5_cpp\\.so\\.[0-9]+" own_name ${library})
foreach(name IN LISTS own_name needed)
    if(EXISTS ${NETLOUPE_HDF5_PREFIX}/lib/${name})
        file(CREATE_LINK ${NETLOUPE_HDF5_PREFIX}/lib/${name} ${NETLOUPE_BUNDLE}/${name} SYMBOLIC)
        list(APPEND NETLOUPE_HDF5_BUNDLED ${name})
        if(name MATCHES "^libhdf5")
            target_link_libraries(netloupe_hdf5_library INTERFACE ${NETLOUPE_BUNDLE}/${name})
        endif()
    endif()
endforeach()
netloupe_bundle_cxx_library(${NETLOUPE_HDF5_PREFIX})
target_include_directories(netloupe_hdf5_library SYSTEM INTERFACE ${NETLOUPE_HDF5_PREFIX}/include)
# They use symbols of that C++ library, which the linker does not see.
target_link_options(netloupe_hdf5_library INTERFACE LINKER:--allow-shlib-undefined)
message(STATUS "HDF5: ${library}")
