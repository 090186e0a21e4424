#pragma once

#include "model/graph/Attribute.h"

#include <QJsonArray>
#include <QJsonObject>

namespace netloupe {

/// JSON as Python writes it, with NaN and Infinity. Throws Error if it is malformed or past the limits.
QJsonValue jsonIn(const ByteSource& bytes);

/// A list of numbers stays one; other lists and objects nest, and null is the word `None`.
AttributeValue attributeOfJson(const QJsonValue& json);

/// The members of an object, but for those that are null.
Attributes attributesOfJson(const QJsonObject& object);

/// A list's items, each as a value of its own. Anything else has none.
std::vector<QJsonValue> itemsOf(const QJsonValue& list);

} // namespace netloupe
