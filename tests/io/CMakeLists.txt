find_package(Flatbuffers REQUIRED NAMES Flatbuffers FlatBuffers flatbuffers)
find_package(HDF5 REQUIRED COMPONENTS CXX)

netloupe_tests(io netloupe_io netloupe_analysis netloupe_compare netloupe_edit_support netloupe_popef
               flatbuffers::flatbuffers_shared HDF5::HDF5)
