find_package(CapnProto CONFIG REQUIRED)

capnp_generate_cpp(schema_sources schema_headers popef.capnp)

netloupe_library(netloupe_popef .)
target_sources(netloupe_popef PRIVATE ${schema_sources} ${schema_headers})
target_include_directories(netloupe_popef SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(netloupe_popef PRIVATE CapnProto::capnp ZLIB::ZLIB)
set_source_files_properties(${schema_sources} PROPERTIES COMPILE_OPTIONS "-include;io/formats/popef/library/OldCapnp.h")
