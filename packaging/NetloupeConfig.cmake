# find_package(Netloupe) gives Netloupe::popef, the library that reads and writes PopEF files.
include(CMakeFindDependencyMacro)
# Its package probes for libatomic with a C compiler.
enable_language(C)
find_dependency(CapnProto CONFIG)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/NetloupeTargets.cmake)
