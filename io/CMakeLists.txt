find_package(Flatbuffers REQUIRED NAMES Flatbuffers FlatBuffers flatbuffers)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(JsonCpp REQUIRED IMPORTED_TARGET jsoncpp)
pkg_check_modules(Lzf REQUIRED IMPORTED_TARGET liblzf)
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(Tiff REQUIRED IMPORTED_TARGET libtiff-4>=4.5)

add_subdirectory(formats/popef/library)

# A format's tables and schemas are compiled in: formats/NAME/FILE becomes embedded::NAME_FILE, in FILE.h.
file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/formats formats/*/*.tsv formats/*/*.fbs)
foreach(data_file IN LISTS data_files)
    file(READ formats/${data_file} text)
    string(MAKE_C_IDENTIFIER ${data_file} identifier)
    configure_file(Embedded.h.in embedded/io/formats/${data_file}.h @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS formats/${data_file})
endforeach()

file(GLOB formats CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} codec/* formats/*)
netloupe_library(netloupe_io . core journal worker workspace ${formats} formats/tflite/saving)
target_include_directories(netloupe_io SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_link_libraries(netloupe_io
    PUBLIC netloupe_model netloupe_edit
    PRIVATE netloupe_analysis netloupe_popef flatbuffers::flatbuffers_shared PkgConfig::JsonCpp ZLIB::ZLIB)

# The libraries that a damaged file can crash are for the worker alone.
netloupe_library(netloupe_hdf5_worker formats/hdf5/worker)
target_link_libraries(netloupe_hdf5_worker PUBLIC netloupe_io PRIVATE netloupe_hdf5_library PkgConfig::Lzf)
netloupe_library(netloupe_media_worker formats/image/worker formats/sound/worker)
target_link_libraries(netloupe_media_worker PUBLIC netloupe_io PRIVATE PkgConfig::Exif PkgConfig::SndFile PkgConfig::Tiff)

add_subdirectory(run)
