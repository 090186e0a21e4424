#include "io/run/ComparisonRequest.h"

#include "io/Formats.h"
#include "io/run/Records.h"
#include "io/worker/Worker.h"

namespace netloupe {
namespace {

/// Records find their tensors by a place, which here is a side and a pair.
Place placeOfRecord(int side, std::size_t pair)
{
    return {side, 0, -1, int(pair)};
}

ComparedSide requestedSide(const ComparisonRequest::OneSide& asked, int side, std::vector<TensorPair>& pairs)
{
    const bool runs = asked.kind == ComparedSide::Kind::Model;
    ComparedSide result = runs ? ComparedSide::ofModel(openSource(asked.source).document, asked.signature)
                               : ComparedSide{asked.kind};
    result.arithmetic = asked.arithmetic;
    if (!runs)
        result.document = std::make_shared<Document>(Document{.name = asked.name});
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        int& member = side == 0 ? pairs[i].a : pairs[i].b;
        const auto& [key, output, entry] = asked.members[i];
        if (!runs) {
            member = int(i);
            result.members.push_back({.key = key, .tensor = entry->tensor, .entry = entry, .output = output});
        } else if (member >= std::ssize(result.members) || result.members[member].key != key) {
            fail(Tr::tr("%1: The file has changed since it was opened. Reload it."), asked.source);
        }
    }
    return result;
}

} // namespace

ComparisonResult compareInWorker(const Comparison& comparison, const std::array<QString, 2>& sources,
                                 const QString& folder, const Progress& progress)
{
    ComparisonRequest request{.comparison = comparison, .watchedPath = folder + "/watched"};
    for (const int side : {0, 1}) {
        const ComparedSide& own = comparison.sideAt(side);
        request.sides[side] = {own.kind, sources[side], own.document->name, own.signature, own.arithmetic};
        for (const TensorPair& pair : comparison.pairs) {
            const ComparedSide::Member& member = own.members[side == 0 ? pair.a : pair.b];
            request.sides[side].members.push_back(
                {member.key, member.output, own.runs() ? nullptr : member.entry});
        }
    }
    ComparisonResult result = Worker{modelCrashMessage, progress, true, folder}.call(request);
    result.watched.resize(result.rows.size());
    for (const auto& [place, entry] : readRecords(request.watchedPath).values)
        result.watched.at(place.value).at(place.model) = entry->tensor;
    return result;
}

ComparisonResult answerComparison(const ComparisonRequest& request, const RunnerFactory& makeRunner,
                                  const Progress& progress)
{
    Comparison comparison = request.comparison;
    comparison.a = requestedSide(request.sides[0], 0, comparison.pairs);
    comparison.b = requestedSide(request.sides[1], 1, comparison.pairs);

    RecordWriter watched(request.watchedPath);
    ComparisonResult result = compareSides(
        comparison, makeRunner, progress, [&](std::size_t pair, const Tensor& a, const Tensor& b) {
            for (const int side : {0, 1})
                watched.writeTensor(
                    watched.addSeries(RecordWriter::Role::Intermediate, {}, placeOfRecord(side, pair), false),
                    side == 0 ? a : b);
        });
    watched.writeItemsDone(0, 0);
    return result;
}

} // namespace netloupe
