#pragma once

#include "model/fit/Arena.h"
#include "model/fit/Assignment.h"

// Whether a model fits a target, and runs there.
namespace netloupe {

/// A model as a save would write it.
struct StoredModel {
    std::int64_t bytes = 0;
    /// Null if it would have none.
    BytesPtr offlinePlan;
};

struct Fit {
    DocumentPtr document;
    Target target = Target::Micro;
    Assignment nodes;
    Arena arena;
    /// Whether the target's runtime plans the arena in just this way.
    bool isPlanExact = false;
    bool hasOfflinePlan = false;
    /// An estimate of what stays in memory besides the arena's planned part.
    std::int64_t persistentBytes = 0;
    /// All of the memory that is needed.
    std::int64_t arenaBytes = 0;
    std::int64_t flashBytes = 0;
    /// The planned part under a plan that could be stored in the model; 0 if no better one was found.
    std::int64_t tighterBytes = 0;
    /// What the figures leave out or assume.
    QStringList notes;

    /// The name and version of what the rules were taken from.
    QString source() const;
};

using FitPtr = std::shared_ptr<const Fit>;

/// Whether fitOf() can judge it.
bool hasTargets(const Document& document);
/// Throws Error if it cannot be judged.
Fit fitOf(const DocumentPtr& document, const StoredModel& stored, Target target,
          const Progress& progress = {});

/// The arena of a microcontroller's target, with the model's offline plan if one is given.
Arena microArenaOf(const Model& model, const BytesPtr& offlinePlan, Target target,
                   const Progress& progress = {});
/// The planned part, the tail, and room for planning and alignment.
std::int64_t wholeMicroArena(const Model& model, const Arena& arena, Target target);
/// Whether an accelerator's commands hold the offsets of the model's plan, so that it must stay.
bool isPlanPinned(const Model& model, const BytesPtr& offlinePlan);

} // namespace netloupe
