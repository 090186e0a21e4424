#pragma once

#include "model/document/Document.h"

namespace netloupe {

struct Document;

/// What metadata/MANIFEST says, before anything is checked against the models.
struct Manifest {
    QStringList models;
    /// May be shorter than `models`.
    QStringList modelTypes;
    QStringList configs;
    /// Ports as they are written: `m:s:o`.
    QStringList inputs;
    QStringList outputs;
    std::vector<std::pair<QString, QString>> edges;
    /// The version, and the keys that mean nothing to us.
    Attributes attributes;
    QStringList warnings;

    /// As tolerant as ONE's loader of comments and trailing commas. Throws Error if it is not JSON, a key has
    /// the wrong form, or no model is listed.
    static Manifest parse(const ByteSource& bytes);
};

/// The `key=value` lines of a runtime configuration.
Attributes parseRuntimeConfig(const ByteSource& bytes);

/// The text with these settings. Comments, and the lines of settings that have not changed, stay. `old` may
/// be null.
BytesPtr rewrittenConfig(const BytesPtr& old, const Attributes& settings);

struct RewrittenManifest {
    BytesPtr bytes;
    QStringList losses;
};

/// The text for an edited package whose models are stored as `files`. It is `old`, the MANIFEST of
/// `original`, while the models and their wiring are as they were; else it keeps the keys of `old` that we do
/// not set. `newConfig` names a configuration where there was none. `old` may be null.
RewrittenManifest rewrittenManifest(const BytesPtr& old, const Document& original, const Document& document,
                                    const QStringList& files, const QString& newConfig);

} // namespace netloupe
