#include "model/edit/EditFaults.h"

#include "model/edit/Declarations.h"

#include <QSet>

#include <set>

namespace netloupe {
namespace {

/// What stays the same about a fault while nodes are renumbered and values renamed.
using FaultIdentity = std::tuple<int, int, int, QString, Problem::Severity>;

FaultIdentity identityOf(const Problem& problem, int node, int value)
{
    return {problem.place.graph, node, problem.place.node >= 0 ? -1 : value, problem.rule, problem.severity};
}

/// Shapes are inferred only after an edit, so the file's own misfits are not among its problems yet.
std::set<FaultIdentity> faultsOfOriginal(const ModelOrigin& origin, const EditSupport& support,
                                         bool infersShapes)
{
    std::vector<Problem> problems;
    const Model& model = origin.document->models[origin.model];
    if (infersShapes && model.engine() == Dialect::Engine::Interpreter) {
        support.inferShapes(model, origin.model, problems);
        for (Problem& problem : problems)
            problem.rule = "shapes";
    } else if (infersShapes) {
        problems = checkedByLibrary({origin.document, origin.document}, support)->problems;
    }
    problems.insert(problems.end(), origin.document->problems.begin(), origin.document->problems.end());
    std::set<FaultIdentity> faults;
    for (Problem& problem : problems) {
        // After an edit, what the library refuses is an error.
        problem.severity = problem.rule == "shapes" ? Problem::Severity::Error : problem.severity;
        if (problem.place.model == origin.model)
            faults.insert(identityOf(problem, problem.place.node, problem.place.value));
    }
    return faults;
}

} // namespace

void markFaultsOfEdits(Draft& draft, const Document& original)
{
    QSet<QString> oldMessages;
    for (const Problem& problem : original.problems)
        oldMessages << problem.message;
    std::vector<Problem>& problems = draft.document.problems;
    const bool infersShapes = std::ranges::count(problems, "shapes", &Problem::rule) > 0;
    std::map<int, std::set<FaultIdentity>> oldFaults;
    for (Problem& problem : problems) {
        const Place& place = problem.place;
        problem.isFromEdit = (problem.severity == Problem::Severity::Error || !problem.rule.isEmpty()) &&
                             !oldMessages.contains(problem.message);
        if (!problem.isFromEdit || place.model < 0 || !draft.document.models[place.model].isNetwork())
            continue;
        const ModelOrigin& origin = draft.models[place.model];
        const int node = place.node < 0 ? -1 : origin.graphs[place.graph].nodes[place.node];
        const int value = place.value < 0 ? -1 : origin.graphs[place.graph].values[place.value];
        if (place.node >= 0 ? node < 0 : place.value >= 0 && value < 0)
            continue;
        if (!oldFaults.contains(place.model))
            oldFaults[place.model] = faultsOfOriginal(origin, draft.support, infersShapes);
        problem.isFromEdit = !oldFaults[place.model].contains(identityOf(problem, node, value));
    }
}

QStringList faultsOfEdits(const Document& document)
{
    QStringList messages;
    for (const Problem& problem : document.problems) {
        if (problem.isFromEdit)
            messages << problem.message;
    }
    return messages;
}

} // namespace netloupe
