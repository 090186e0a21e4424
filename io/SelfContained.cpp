#include "io/SelfContained.h"

#include "io/Saving.h"
#include "io/core/FileBytes.h"
#include "io/core/Format.h"
#include "io/core/OutputFile.h"
#include "model/core/Error.h"
#include "model/edit/EditText.h"
#include "model/run/Ports.h"

#include <QDir>

namespace netloupe {
namespace {

/// Elements as Tensor::readRange() gives them, one after another.
class CopiedElements final : public TensorSource {
public:
    CopiedElements(BytesPtr bytes, std::int64_t elementBytes)
        : m_bytes(std::move(bytes)), m_elementBytes(elementBytes)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        m_bytes->read(first * m_elementBytes, {out, std::size_t(count * m_elementBytes)});
    }

private:
    BytesPtr m_bytes;
    std::int64_t m_elementBytes;
};

/// A part of a file that is opened only once all parts are written.
class SpooledBytes final : public ByteSource {
public:
    SpooledBytes(std::shared_ptr<const BytesPtr> file, std::int64_t offset, std::int64_t size)
        : m_file(std::move(file)), m_offset(offset), m_size(size)
    {
    }

    std::int64_t size() const override { return m_size; }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        (*m_file)->read(m_offset + offset, out);
    }

    std::shared_ptr<const BytesPtr> m_file;
    std::int64_t m_offset;
    std::int64_t m_size;
};

/// Copies payloads into one temporary file, which lives on without a name for as long as they are used.
class PayloadCopier {
public:
    explicit PayloadCopier(const Progress& progress) : m_progress(progress) {}

    BytesPtr copy(const BytesPtr& bytes)
    {
        return bytes ? spooled([&](OutputFile& file) { file.write(*bytes, m_progress); }) : nullptr;
    }

    Tensor copy(Tensor tensor)
    {
        if (const auto blocks = tensor.quantization.blocks)
            tensor.quantization.blocks = std::make_shared<const BlockScales>(
                BlockScales{blocks->blockShape, copy(blocks->scales), copy(blocks->zeroPoints)});
        if (!tensor.hasValues() || kindOf(tensor.type) == TypeKind::Opaque)
            return tensor;
        if (tensor.type == ElementType::String) {
            tensor.source = Tensor::fromArray(tensor.read()).source;
            return tensor;
        }
        const BytesPtr bytes = spooled([&](OutputFile& file) {
            forEachChunk(tensor, m_progress, [&](QByteArrayView chunk) { file.write(chunk); });
        });
        tensor.source = std::make_shared<CopiedElements>(bytes, elementSize(tensor.type));
        return tensor;
    }

    FeedPtr copy(const FeedPtr& feed)
    {
        const auto items = std::make_shared<std::vector<Tensor>>();
        for (std::int64_t item = 0; item < feed->count(); ++item)
            items->push_back(copy(feed->item(item)));
        return feedOf(feed->count(), [items](std::int64_t item) { return items->at(item); });
    }

    Entries copy(const Entries& entries)
    {
        Entries copies;
        for (const EntryPtr& given : entries) {
            Entry entry = *given;
            if (entry.feed && entry.feed->count() > 0) {
                entry.feed = copy(entry.feed);
                entry.tensor.source = stacked(entry.feed).source;
            } else {
                entry.tensor = copy(entry.tensor);
            }
            entry.bytes = copy(entry.bytes);
            if (entry.children)
                entry.children = [children = copy(given->children())] { return children; };
            copies.push_back(sharedEntry(std::move(entry)));
        }
        return copies;
    }

    /// Until then, the copies cannot be read.
    void finish()
    {
        if (!m_file)
            return;
        m_file->flush();
        *m_opened = openFile(m_file->temporaryPath());
    }

private:
    BytesPtr spooled(const std::function<void(OutputFile&)>& write)
    {
        if (!m_file)
            m_file.emplace(m_folder.emplace().filePath("payloads"));
        const std::int64_t start = m_file->position();
        write(*m_file);
        return std::make_shared<SpooledBytes>(m_opened, start, m_file->position() - start);
    }

    const Progress& m_progress;
    std::optional<ScratchFolder> m_folder;
    std::optional<OutputFile> m_file;
    std::shared_ptr<BytesPtr> m_opened = std::make_shared<BytesPtr>();
};

/// Saving takes in the model's edits, and the weights that lie beside it.
DocumentPtr copiedModel(const Revision& model, const Progress& progress)
{
    const ScratchFolder folder;
    const QString path = folder.filePath(QFileInfo(model.document->name).fileName());
    saveRevision(model, path, {}, progress);
    return openDocument(path);
}

} // namespace

Edit selfContained(const Edit& edit, const Revision& source, const Progress& progress)
{
    PayloadCopier copier(progress);
    Edit result = edit;
    if (auto* added = std::get_if<edit::AddEntries>(&result))
        added->entries = copier.copy(added->entries);
    else if (auto* replaced = std::get_if<edit::ReplaceTensor>(&result))
        replaced->tensor = copier.copy(replaced->tensor);
    else if (auto* appended = std::get_if<edit::AppendItems>(&result))
        appended->items = copier.copy(appended->items);
    else if (auto* metadata = std::get_if<edit::SetMetadata>(&result))
        metadata->bytes = copier.copy(metadata->bytes);
    else if (auto* model = std::get_if<edit::AddModel>(&result);
             model && isRunnable(*model->from) && canBePackaged(*model->from) && !model->from->package)
        model->from = copiedModel(source, progress);
    else if (auto* test = std::get_if<edit::StoreTestCase>(&result))
        for (std::vector<Tensor>* tensors : {&test->inputs, &test->outputs})
            std::ranges::transform(*tensors, tensors->begin(),
                                   [&](const Tensor& each) { return copier.copy(each); });
    copier.finish();
    return result;
}

} // namespace netloupe
