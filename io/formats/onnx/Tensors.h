#pragma once

#include "io/core/Folder.h"
#include "io/formats/onnx/Messages.h"
#include "model/graph/Attribute.h"

#include <optional>

namespace netloupe::onnx {

struct ExternalPlace {
    QString location;
    std::int64_t offset = 0;
    /// Counts only for a type that we do not know.
    std::int64_t length = 0;
};

/// What a TensorProto says, apart from its values.
struct TensorHeader {
    QString name;
    QString description;
    /// Without values.
    Tensor tensor;
    std::optional<Message> raw;
    Message packedFloats;
    std::optional<ExternalPlace> external;
};

/// Throws Error for a malformed message. An unknown type and a bad shape are left to TensorReader.
TensorHeader readTensorHeader(Message proto);

/// Makes lazy tensors of the messages of one file.
class TensorReader {
public:
    /// `folder` is null for a file inside another.
    explicit TensorReader(FolderPtr folder) : m_folder(std::move(folder)) {}

    /// Throws Error if the values cannot fit the header, or are in a file that is missing or outside the
    /// folder.
    Tensor dense(Message proto, const TensorHeader& header);
    /// A SparseTensorProto, with its zeros filled in.
    Tensor sparse(Message proto);
    /// A file of external data. Each is opened once.
    BytesPtr externalFile(const QString& location);
    BytesPtr externalBytes(const TensorHeader& header);

private:
    FolderPtr m_folder;
    std::map<QString, BytesPtr> m_opened;
};

/// Zeros, with the values at indices that are flat or coordinates. Throws Error if they do not fit.
Tensor scattered(const Tensor& values, const Tensor& indices, Shape shape);

void addTensorShape(MessageWriter& proto, const Shape& shape);
/// Throws Error for a type that ONNX lacks.
void addTensorType(MessageWriter& proto, ElementType type);
void addTensorValues(MessageWriter& proto, const Tensor& tensor);

} // namespace netloupe::onnx
