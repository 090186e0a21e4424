#pragma once

#include "model/document/Document.h"

#include <QJsonArray>
#include <QJsonObject>

namespace netloupe::cli {

/// `name`, `type`, `shape`, and `quantization` where there is any.
QJsonObject tensorJson(const QString& key, const Tensor& tensor);

QJsonObject documentJson(const Document& document, bool withNodes);

} // namespace netloupe::cli
