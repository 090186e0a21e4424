#pragma once

#include "model/core/Progress.h"

#include <QByteArray>
#include <QString>

#include <vector>

// Just enough of C to find arrays of bytes. Nothing is evaluated or included.
namespace netloupe::carray {

struct TextSpan {
    qsizetype start = 0;
    qsizetype end = 0;
};

struct ByteArray {
    QString name;
    int line = 0;
    QByteArray bytes;
    /// Between the braces.
    TextSpan list;
    /// Why the list ends early, with its place; empty if it is whole.
    QString fault;
};

/// A number outside the arrays' lists, and the name before it.
struct NamedNumber {
    QByteArray name;
    std::int64_t value = 0;
    TextSpan span;
};

struct Source {
    std::vector<ByteArray> arrays;
    std::vector<NamedNumber> numbers;
};

/// Arrays of fewer than 8 bytes, which hold no model, are left out.
Source scanSource(QByteArrayView text, const Progress& progress = {});

} // namespace netloupe::carray
