#include "io/run/RunRequest.h"

#include "io/run/Records.h"
#include "model/core/Error.h"
#include "model/document/Ports.h"

#include <QDataStream>

namespace netloupe {
namespace {

/// The one list of fields, for writing and for reading.
template <class Request, class Transfer>
void transferFields(Request& request, const Transfer& transfer)
{
    auto& plan = request.plan;
    transfer(request.source, plan.options.signature, plan.options.threads, plan.options.memoryLimit,
             plan.options.lastNode, plan.options.stopAtNonFinite, plan.isFeed, plan.firstItem, plan.itemCount,
             plan.resetsState, plan.keepsAll, plan.kept, plan.carries);
}

template <class T>
void writeField(QDataStream& stream, const T& field)
{
    if constexpr (std::is_trivially_copyable_v<T>)
        stream.writeRawData(reinterpret_cast<const char*>(&field), sizeof field);
    else
        stream << field;
}

template <class T>
void readField(QDataStream& stream, T& field)
{
    if constexpr (std::is_trivially_copyable_v<T>)
        stream.readRawData(reinterpret_cast<char*>(&field), sizeof field);
    else
        stream >> field;
}

void writeField(QDataStream& stream, const std::vector<Carry>& carries)
{
    stream << quint32(carries.size());
    for (const Carry& carry : carries)
        writeField(stream, carry);
}

void readField(QDataStream& stream, std::vector<Carry>& carries)
{
    quint32 count = 0;
    stream >> count;
    while (carries.size() < count && stream.status() == QDataStream::Ok)
        readField(stream, carries.emplace_back());
}

} // namespace

RunResult writeRunRequest(const QString& folder, const Document& document, const RunRequest& request,
                          const Progress& progress)
{
    QFile file(folder + "/request");
    file.open(QIODevice::WriteOnly);
    QDataStream stream(&file);
    const RunPlan& plan = request.plan;
    transferFields(request, [&](const auto&... fields) { (writeField(stream, fields), ...); });
    if (stream.status() != QDataStream::Ok || !file.flush())
        fail(Tr::tr("The temporary file %1 cannot be written: %2."), file.fileName(), file.errorString());

    RecordWriter writer(folder + "/inputs");
    const Ports ports = portsOf(document, plan.options.signature);
    const std::int64_t inputCount = std::ssize(ports.inputs);
    for (std::int64_t i = 0; i < inputCount; ++i) {
        const Feed& feed = *plan.inputs[i];
        // Items past a feed's end repeat its last, which need not be written again.
        const std::int64_t first = std::min(plan.firstItem, feed.count() - 1);
        const std::int64_t count = std::min(plan.itemCount, feed.count() - first);
        const int series = writer.addSeries(RecordWriter::Role::Input, ports.inputs[i].value.key,
                                            ports.inputs[i].place, count > 1);
        for (std::int64_t item = 0; item < count; ++item) {
            progress.report(i * count + item, inputCount * count);
            writer.writeTensor(series, feed.item(first + item));
        }
    }
    for (const Override& given : plan.options.overrides)
        writer.writeTensor(writer.addSeries(RecordWriter::Role::Intermediate,
                                            document.valueAt(given.value).key, given.value, false),
                           given.tensor);
    writer.writeItemsDone(plan.firstItem, 0);
    return readRecords(folder + "/inputs");
}

RunRequest readRunRequest(const QString& folder)
{
    QFile file(folder + "/request");
    file.open(QIODevice::ReadOnly);
    QDataStream stream(&file);
    RunRequest request;
    transferFields(request, [&](auto&... fields) { (readField(stream, fields), ...); });
    if (stream.status() != QDataStream::Ok)
        fail(Tr::tr("%1 holds no run request."), folder);

    const std::int64_t firstItem = request.plan.firstItem;
    const RunResult given = readRecords(folder + "/inputs");
    for (const auto& [place, entry] : given.values) {
        if (std::ranges::count(given.intermediates, entry) > 0)
            request.plan.options.overrides.push_back({place, entry->tensor});
    }
    for (const EntryPtr& entry : given.inputs) {
        const FeedPtr written = entry->feed ? entry->feed : feedOf(entry->tensor);
        request.plan.inputs.push_back(feedOf(firstItem + written->count(), [=](std::int64_t index) {
            return written->item(index - firstItem);
        }));
    }
    return request;
}

QString runResultPath(const QString& folder)
{
    return folder + "/result";
}

} // namespace netloupe
