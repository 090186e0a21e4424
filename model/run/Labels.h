#pragma once

#include "model/tensor/Tensor.h"

#include <QStringList>

#include <map>

namespace netloupe {

class ByteSource;

/// The names of a classifier's classes.
struct Labels {
    std::map<std::int64_t, QString> names;
    /// Set when the labels do not cover the classes exactly.
    QString warning;
};

/// Reads one label a line, with or without an index, or a table with headings. `classCount` settles what the
/// text leaves open, such as whether empty lines count. Throws Error if the bytes are not a text of
/// reasonable size.
Labels readLabels(const ByteSource& bytes, std::int64_t classCount);

/// The size of the axis that labels describe: the last that is not 1.
std::int64_t classCountOf(const Shape& shape);

struct Score {
    /// Into the flattened tensor.
    std::int64_t index = 0;
    /// The real value.
    double value = 0;
    QString label;
};

/// The largest real values, best first; ties go to the lower index and NaN is left out.
std::vector<Score> topScores(const Tensor& tensor, int count, const Labels& labels);

} // namespace netloupe
