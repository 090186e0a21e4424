#pragma once

#include "io/core/FileFormat.h"
#include "io/core/SaveRequest.h"

namespace netloupe {

const FileFormat& npyFormat();
const FileFormat& npzFormat();

bool isNpy(const ByteSource& bytes);

/// The array in an npy file: a tensor, a group of its fields, or an unreadable entry for pickled objects.
/// Throws Error if the header is damaged or the data is cut short.
EntryPtr readNpy(const BytesPtr& bytes, const QString& key);

/// What follows the array, such as later ones that were saved to the same open file.
BytesPtr bytesAfterNpy(const BytesPtr& bytes);

bool numpyHolds(ElementType type);

/// Hands the npy file of `tensor` to `sink`, in pieces.
void writeNpy(const Tensor& tensor, const Progress& progress,
              const std::function<void(QByteArrayView)>& sink);

/// Whether `now` is a structured array in which a field has other values than in `old`.
bool hasChangedFields(const Entry& now, const Entry& old);
/// Hands the npy file that `old` was read from to `sink`, with the values of those fields in place of its
/// own.
void writeNpyWithFields(const BytesPtr& bytes, const Entry& now, const Entry& old, const Progress& progress,
                        const std::function<void(QByteArrayView)>& sink);

std::unique_ptr<ContainerEditor> npzEditor(Document& document, EntryChanges& changes);

QStringList npyLosses(const SaveRequest& request);
QStringList npzLosses(const SaveRequest& request);
void saveNpy(const SaveRequest& request, OutputFile& file);
void saveNpz(const SaveRequest& request, OutputFile& file);

} // namespace netloupe
