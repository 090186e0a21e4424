#include "model/rules/Versions.h"

#include "model/rules/NodeFacts.h"

namespace netloupe {

int versionNeeded(const OperatorRules& rules, const Graph& graph, const Node& node)
{
    const NodeFacts facts{graph, node};
    int needed = rules.versions.empty() ? 1 : rules.versions.front().version;
    for (const VersionRule& rule : rules.versions) {
        for (const QStringList& terms : rule.conditions) {
            if (facts.holdsAll(terms))
                needed = rule.version;
        }
    }
    return needed;
}

QVersionNumber releaseWith(const OperatorRules& rules, int version)
{
    const auto rule = std::ranges::find(rules.versions, version, &VersionRule::version);
    return rule == rules.versions.end() ? QVersionNumber() : rule->release;
}

} // namespace netloupe
