#pragma once

#include "io/formats/numpy/PythonLiteral.h"
#include "model/core/Bytes.h"
#include "model/tensor/Shape.h"

// What the start of an npy file says. A damaged header throws Error.
namespace netloupe {

/// A numpy dtype: a plain one, or a record of named fields.
struct NumpyType {
    QString name;
    /// As in the header: `<f4`. Empty for a record.
    QString text;
    std::vector<NumpyType> fields;
    /// For a field that is an array of its own.
    Shape shape;
    /// Of one element, and of the whole field.
    std::int64_t elementBytes = 0;
    std::int64_t bytes = 0;
    bool hasObjects = false;

    explicit NumpyType(const PythonLiteral& description, QString fieldName = {}, Shape fieldShape = {});

    QString code() const { return QStringView(u"<>|=").contains(text.front()) ? text.mid(1) : text; }
};

/// With the offset at which the values start.
std::pair<PythonLiteral, std::int64_t> npyHeaderOf(const BytesPtr& bytes);

Shape shapeOfLiteral(const PythonLiteral& literal);

} // namespace netloupe
