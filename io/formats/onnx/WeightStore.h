#pragma once

#include "io/core/JoinedBytes.h"
#include "io/formats/onnx/Tensors.h"

#include <QSet>

#include <set>

namespace netloupe::onnx {

/// Decides where each tensor of a model that is being written keeps its values, and collects those for a new
/// file of external data.
class WeightStore {
public:
    enum class Placement : std::uint8_t { AsBefore, Inside, Outside };

    struct Plan {
        Placement placement = Placement::AsBefore;
        /// The new file's name. Without one, what would go there goes into the model.
        QString newFile;
        /// Old files whose tensors go to the new one.
        QSet<QString> abandonedFiles;
        /// A reference to external data that cannot be read is an Error.
        bool checksReferences = false;
        /// Other paths by which old files are to be named.
        std::map<QString, QString> newLocations;
    };

    WeightStore(FolderPtr folder, Plan plan) : m_reader(std::move(folder)), m_plan(std::move(plan)) {}

    /// The TensorProto `old`, which may be empty, with another name or other values where those are given.
    MessageWriter tensor(Message old, const std::optional<QString>& name = {},
                         const Tensor* values = nullptr);
    MessageWriter sparseTensor(Message old, const std::optional<QString>& name = {});

    /// Old files that the written tensors still refer to.
    QStringList keptFiles() const;
    /// Whether one of them holds more than those tensors and the zeros between them.
    bool holdsUnusedData(const QString& location);
    /// Null if nothing went there.
    BytesPtr newFile() const { return m_newBytes; }

private:
    bool goesOutside(const TensorHeader& old, const Tensor& tensor) const;
    /// Null if they cannot be read.
    BytesPtr oldExternalBytes(const TensorHeader& header);
    void addOutside(MessageWriter& proto, const BytesPtr& bytes,
                    const std::optional<ExternalPlace>& from = {});

    TensorReader m_reader;
    Plan m_plan;
    /// The start and end of each tensor.
    std::map<QString, std::set<std::pair<std::int64_t, std::int64_t>>> m_kept;
    /// By old file, offset and size: tensors that shared their bytes go on sharing them.
    std::map<std::tuple<QString, std::int64_t, std::int64_t>, std::int64_t> m_movedTo;
    std::shared_ptr<JoinedBytes> m_newBytes;
};

} // namespace netloupe::onnx
