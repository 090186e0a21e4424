#pragma once

#include "model/core/Bytes.h"
#include "model/edit/Revision.h"

// The C source that is written around a model's bytes.
namespace netloupe::carray {

/// How every file that we write begins, before its version.
constexpr const char* generatedMark = "/* Written by Netloupe, layout ";

struct GeneratedSource {
    /// Around the bytes.
    QByteArray before;
    QByteArray after;
    /// Empty where the file is a header itself.
    QByteArray header;
    QStringList notes;
};

/// `headerName` is empty for a header that holds the array itself.
GeneratedSource generateSource(const Revision& revision, std::int64_t modelBytes, const QString& stem,
                               const QString& headerName);

} // namespace netloupe::carray
