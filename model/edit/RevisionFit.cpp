#include "model/edit/RevisionFit.h"

#include "model/document/Ports.h"
#include "model/edit/ModelEditor.h"

namespace netloupe {

Fit fitOf(const Revision& revision, Target target, const Progress& progress)
{
    const DocumentPtr& document = revision.document;
    if (!hasTargets(*document))
        return fitOf(document, {}, target);
    checkWiring(*document);
    return fitOf(document, document->models[0].dialect->editor->storedModel(revision), target, progress);
}

} // namespace netloupe
