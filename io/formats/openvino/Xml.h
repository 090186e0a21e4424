#pragma once

#include "model/core/Bytes.h"
#include "model/core/Progress.h"

#include <QStringList>

#include <vector>

namespace netloupe::openvino {

struct Element {
    QString name;
    std::vector<std::pair<QString, QString>> attributes;
    QString text;
    std::vector<Element> children;

    /// Empty if there is none.
    QString operator[](const char* attribute) const;
    /// The first of that name, or an empty one.
    const Element& child(const char* childName) const;
};

/// The root. Throws Error for malformed XML, and for a document type, whose entities could grow without
/// bound.
Element readXml(const ByteSource& bytes, const Progress& progress);

} // namespace netloupe::openvino
