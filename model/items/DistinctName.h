#pragma once

#include <QStringList>

#include <functional>

namespace netloupe {

/// A path such as `a/b_1` or `a.b.1` without the words that most of `neighbours` have too, until it `fits`.
/// The words that tell it from them are cut short rather than left out. Other names stay as they are.
QString distinctName(const QString& name, const QStringList& neighbours,
                     const std::function<bool(const QString&)>& fits);

} // namespace netloupe
