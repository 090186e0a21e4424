find_package(Flatbuffers REQUIRED NAMES Flatbuffers FlatBuffers flatbuffers)
find_package(ZLIB REQUIRED)

foreach(schema model metadata)
    file(READ tflite/${schema}.fbs ${schema}_schema)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tflite/${schema}.fbs)
endforeach()
configure_file(tflite/SchemaText.cpp.in SchemaText.cpp @ONLY)

netloupe_library(netloupe_io . core flatbuffer image numpy raw tflite zip)
target_sources(netloupe_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/SchemaText.cpp)
target_link_libraries(netloupe_io
    PUBLIC netloupe_model
    PRIVATE netloupe_analysis Qt6::Gui flatbuffers::flatbuffers_shared ZLIB::ZLIB)

add_subdirectory(run)
