#pragma once

#include "io/formats/hdf5/worker/Library.h"
#include "model/graph/Attribute.h"

// HDF5's types as ours. All of it runs inside withHdf5().
namespace netloupe {

/// How the elements of a dataset or attribute are read: all of each, or one field.
struct Hdf5Element {
    /// Unknown for a record, and for what has no counterpart.
    ElementType type = ElementType::Unknown;
    /// The axes that array types add.
    Shape innerShape;
    /// What to ask the library for.
    H5::DataType memoryType;
    /// Bytes of a string of fixed width; 0 for one of variable length.
    std::int64_t stringWidth = 0;
    bool isSpacePadded = false;
    /// Set for a record, whose fields are elements of their own.
    QStringList fieldNames;
    /// The names of an enum's numbers.
    Attributes enumerators;
    /// Why the type is Unknown, unless it is a record.
    QString unsupported;

    /// `fields` chooses a member at each level of nested records.
    Hdf5Element(const H5::DataType& stored, std::span<const unsigned> fields);

    /// `count` whole elements as a flat array; `read` fills a buffer in memoryType.
    Array decode(std::int64_t count, const std::function<void(void*)>& read) const;

private:
    H5::DataType describe(const H5::DataType& stored, std::span<const unsigned> fields);
    H5::DataType describeRecord(const H5::DataType& stored, std::span<const unsigned> fields);
    H5::DataType describeEnum(const H5::DataType& stored);
    H5::DataType describeString(const H5::DataType& stored);
};

/// A numeric type or bool as h5py stores it, little-endian.
H5::DataType hdf5TypeOf(ElementType type);

/// An extent that holds nothing is [0].
Shape shapeOfSpace(const H5::DataSpace& space);

Attributes attributesOfObject(const H5::H5Object& object);

} // namespace netloupe
