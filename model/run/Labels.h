#pragma once

#include "model/table/TableOptions.h"
#include "model/tensor/Tensor.h"

#include <QStringList>

#include <map>

namespace netloupe {

class ByteSource;

/// The names of a classifier's classes.
struct Labels {
    std::map<std::int64_t, QString> names;
    /// What had to be guessed, and whether the labels do not cover the classes exactly.
    QString warning;

    bool cover(std::int64_t classCount) const
    {
        return std::ssize(names) == classCount && !names.empty() && names.rbegin()->first < classCount;
    }
    /// Empty if it has none.
    QString nameOf(std::int64_t index) const { return names.contains(index) ? names.at(index) : QString(); }
};

/// Reads one label a line, with or without an index; a table; or a list or map in JSON, YAML or Python.
/// `classCount` settles what the text leaves open, such as whether empty lines count; 0 if it is not known.
/// Throws Error if the bytes are not such a text of reasonable size.
Labels readLabels(const ByteSource& bytes, std::int64_t classCount, const TableOptions& options = {});

/// For a file inside a TFLite model, whose line i names class i whatever it holds.
Labels readAttachedLabels(const ByteSource& bytes, std::int64_t classCount);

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
