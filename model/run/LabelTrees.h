#pragma once

#include <QString>

#include <map>

namespace netloupe {

/// The names, by index, of a list or map in JSON, YAML or Python, which may lie under a key such as `names`
/// or `id2label`. Empty if the text is none of these. Throws Error if it is one, but damaged or without
/// names.
std::map<std::int64_t, QString> namesInTree(QString text);

} // namespace netloupe
