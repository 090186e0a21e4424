find_package(Flatbuffers REQUIRED NAMES Flatbuffers FlatBuffers flatbuffers)
find_package(HDF5 1.10.7 REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(JsonCpp REQUIRED IMPORTED_TARGET jsoncpp)
pkg_check_modules(Lzf REQUIRED IMPORTED_TARGET liblzf)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(Tiff REQUIRED IMPORTED_TARGET libtiff-4>=4.5)

add_subdirectory(formats/popef/library)

foreach(schema model metadata)
    file(READ formats/tflite/${schema}.fbs ${schema}_schema)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS formats/tflite/${schema}.fbs)
endforeach()
configure_file(formats/tflite/SchemaText.cpp.in SchemaText.cpp @ONLY)
file(READ formats/onnx/operators.tsv onnx_operators)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS formats/onnx/operators.tsv)
configure_file(formats/onnx/OperatorText.cpp.in OperatorText.cpp @ONLY)

netloupe_library(netloupe_io . core journal workspace codec/flatbuffer codec/protobuf codec/zip
    formats/hdf5
    formats/image
    formats/nnpackage
    formats/numpy
    formats/onnx
    formats/popef
    formats/raw
    formats/safetensors
    formats/sound
    formats/text
    formats/tflite formats/tflite/saving
)
target_sources(netloupe_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/SchemaText.cpp ${CMAKE_CURRENT_BINARY_DIR}/OperatorText.cpp)
target_link_libraries(netloupe_io
    PUBLIC netloupe_model netloupe_edit
    PRIVATE netloupe_analysis netloupe_popef flatbuffers::flatbuffers_shared HDF5::HDF5 PkgConfig::JsonCpp
            PkgConfig::Exif PkgConfig::Lzf PkgConfig::SndFile PkgConfig::Tiff ZLIB::ZLIB)

add_subdirectory(run)
