# Libraries from conda-forge are linked into lib/netloupe of the build, and from there installed.

set(NETLOUPE_BUNDLE ${PROJECT_BINARY_DIR}/lib/netloupe)
file(REMOVE_RECURSE ${NETLOUPE_BUNDLE})
file(MAKE_DIRECTORY ${NETLOUPE_BUNDLE})

# netloupe_bundle_cxx_library(PREFIX): conda-forge's builds need a newer C++ library than Debian 12's, and bring
# it along. The newest serves all of them.
function(netloupe_bundle_cxx_library prefix)
    if(NOT prefix OR NOT EXISTS ${prefix}/conda-meta OR NOT EXISTS ${prefix}/lib/libstdc++.so.6)
        return()
    endif()
    file(REAL_PATH ${prefix}/lib/libstdc++.so.6 library)
    string(REGEX MATCH "[0-9.]+$" version ${library})
    if(NOT NETLOUPE_CXX_LIBRARY OR "0${version}" VERSION_GREATER "0${NETLOUPE_CXX_LIBRARY_VERSION}")
        file(CREATE_LINK ${library} ${NETLOUPE_BUNDLE}/libstdc++.so.6 SYMBOLIC)
        set(NETLOUPE_CXX_LIBRARY ${library} PARENT_SCOPE)
        set(NETLOUPE_CXX_LIBRARY_VERSION ${version} PARENT_SCOPE)
    endif()
endfunction()
