#include "io/run/ComparisonRequest.h"

#include "io/Formats.h"
#include "io/run/Records.h"
#include "io/run/RunRequest.h"
#include "model/compare/SharedInputs.h"

#include <QDataStream>

namespace netloupe {
namespace {

/// Writes or reads the same list of fields.
class FieldFile {
public:
    FieldFile(const QString& path, QIODevice::OpenMode mode) : m_file(path), m_stream(&m_file)
    {
        if (!m_file.open(mode))
            fail("%1: %2.", path, m_file.errorString());
    }

    template <class... Fields>
    void operator()(Fields&... fields)
    {
        (transfer(fields), ...);
    }

    /// Gives the list its size, and visits each element.
    template <class T, class Visit>
    void list(std::vector<T>& elements, const Visit& visit)
    {
        std::size_t count = elements.size();
        transfer(count);
        elements.resize(count);
        std::ranges::for_each(elements, visit);
    }

    void finish()
    {
        if (m_stream.status() != QDataStream::Ok || (m_file.isWritable() && !m_file.flush()))
            fail("%1: %2.", m_file.fileName(), m_file.errorString());
    }

private:
    template <class T>
    void transfer(T& field)
    {
        if constexpr (std::is_same_v<T, QString>)
            m_file.isWritable() ? m_stream << field : m_stream >> field;
        else if constexpr (!std::is_trivially_copyable_v<T>)
            list(field, [this](auto& element) { this->transfer(element); });
        else if (m_file.isWritable())
            m_stream.writeRawData(reinterpret_cast<const char*>(&field), sizeof field);
        else
            m_stream.readRawData(reinterpret_cast<char*>(&field), sizeof field);
    }

    QFile m_file;
    QDataStream m_stream;
};

struct RequestedSide {
    ComparedSide::Kind kind{};
    QString source;
    QString name;
    QString signature;
    /// By pair.
    std::vector<QString> keys;
    std::vector<int> outputs;
    std::vector<std::uint8_t> areRawBytes;
};

void transferRequest(const QString& folder, QIODevice::OpenMode mode, Comparison& comparison,
                     std::array<RequestedSide, 2>& sides)
{
    FieldFile file(folder + "/comparison", mode);
    file(comparison.pairs, comparison.layoutsDiffer, comparison.feedLength, comparison.isIsolated,
         comparison.tolerance, comparison.trueClasses, comparison.watchedItem);
    for (RequestedSide& side : sides)
        file(side.kind, side.source, side.name, side.signature, side.keys, side.outputs, side.areRawBytes);
    file.finish();
}

void transferResult(const QString& folder, QIODevice::OpenMode mode, ComparisonResult& result)
{
    FieldFile file(folder + "/findings", mode);
    file.list(result.rows, [&](ComparisonResult::Row& row) {
        file(row.difference, row.worstItem, row.order, row.fault, row.feeding);
    });
    file(result.itemCount, result.worstItems, result.hits, result.labelledItems, result.error);
    file.finish();
}

/// Records find their tensors by a place, which here is a side and a pair.
Place placeOfRecord(int side, std::size_t pair)
{
    return {side, 0, -1, int(pair)};
}

ComparedSide requestedSide(const RequestedSide& asked, int side, const RunResult& stored,
                           std::vector<TensorPair>& pairs)
{
    const bool runs = asked.kind == ComparedSide::Kind::Model;
    ComparedSide result = runs ? ComparedSide::ofModel(openSource(asked.source).document, asked.signature)
                               : ComparedSide{asked.kind};
    if (!runs)
        result.document = std::make_shared<Document>(Document{.name = asked.name});
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        int& member = side == 0 ? pairs[i].a : pairs[i].b;
        if (runs) {
            if (member >= std::ssize(result.members) || result.members[member].key != asked.keys[i])
                fail(Tr::tr("%1: The file has changed since it was opened. Reload it."), asked.source);
            continue;
        }
        const auto found = stored.values.find(placeOfRecord(side, i));
        if (found == stored.values.end())
            fail(Tr::tr("The feed \"%1\" has no items."), asked.keys[i]);
        Entry entry = *found->second;
        entry.isRawBytes = asked.areRawBytes[i] != 0;
        member = int(i);
        result.members.push_back({.key = entry.key,
                                  .tensor = entry.tensor,
                                  .entry = std::make_shared<Entry>(entry),
                                  .output = asked.outputs[i]});
    }
    return result;
}

} // namespace

void writeComparisonRequest(const QString& folder, const Comparison& comparison,
                            const std::array<QString, 2>& sources, const Progress& progress)
{
    writeRunRequest(folder, *leadingSide(comparison)->document, {{}, comparison.plan}, progress);
    RecordWriter stored(folder + "/stored");
    std::array<RequestedSide, 2> sides;
    for (const int side : {0, 1}) {
        const ComparedSide& own = comparison.sideAt(side);
        sides[side] = {own.kind, sources[side], own.document->name, own.signature};
        for (std::size_t i = 0; i < comparison.pairs.size(); ++i) {
            const ComparedSide::Member& member =
                own.members[side == 0 ? comparison.pairs[i].a : comparison.pairs[i].b];
            sides[side].keys.push_back(member.key);
            sides[side].outputs.push_back(member.output);
            sides[side].areRawBytes.push_back(member.entry && member.entry->isRawBytes);
            if (own.runs())
                continue;
            const FeedPtr items = member.entry->feed ? member.entry->feed : feedOf(member.entry->tensor);
            const int series = stored.addSeries(RecordWriter::Role::Intermediate, member.key,
                                                placeOfRecord(side, i), member.entry->feed != nullptr);
            for (std::int64_t item = 0; item < items->count(); ++item) {
                progress.report(1, 1);
                stored.writeTensor(series, items->item(item));
            }
        }
    }
    stored.writeItemsDone(0, 0);
    Comparison fields = comparison;
    transferRequest(folder, QIODevice::WriteOnly, fields, sides);
}

void answerComparisonRequest(const QString& folder, const RunnerFactory& makeRunner, const Progress& progress)
{
    Comparison comparison{.plan = readRunRequest(folder).plan};
    std::array<RequestedSide, 2> sides;
    transferRequest(folder, QIODevice::ReadOnly, comparison, sides);
    const RunResult stored = readRecords(folder + "/stored");
    comparison.a = requestedSide(sides[0], 0, stored, comparison.pairs);
    comparison.b = requestedSide(sides[1], 1, stored, comparison.pairs);

    RecordWriter watched(folder + "/watched");
    ComparisonResult result = compareSides(
        comparison, makeRunner, progress, [&](std::size_t pair, const Tensor& a, const Tensor& b) {
            for (const int side : {0, 1})
                watched.writeTensor(
                    watched.addSeries(RecordWriter::Role::Intermediate, {}, placeOfRecord(side, pair), false),
                    side == 0 ? a : b);
        });
    watched.writeItemsDone(0, 0);
    transferResult(folder, QIODevice::WriteOnly, result);
}

ComparisonResult readComparisonResult(const QString& folder)
{
    ComparisonResult result;
    transferResult(folder, QIODevice::ReadOnly, result);
    result.watched.resize(result.rows.size());
    for (const auto& [place, entry] : readRecords(folder + "/watched").values)
        result.watched.at(place.value).at(place.model) = entry->tensor;
    return result;
}

} // namespace netloupe
