#include "widgets/run/RunSettings.h"

#include "model/core/Text.h"
#include "model/run/RunChoices.h"

#include <QInputDialog>
#include <QMenu>

namespace netloupe {

void addRunLimitActions(QMenu& menu, QWidget* parent, RunLimits& limits, const std::function<void()>& changed)
{
    QAction* stops =
        menu.addAction(Tr::tr("Stop at the first NaN or infinity"), [changed, &limits](bool checked) {
            limits.stopsAtNonFinite = checked;
            changed();
        });
    stops->setCheckable(true);
    stops->setChecked(limits.stopsAtNonFinite);
    menu.addAction(Tr::tr("Threads…"), [parent, changed, &limits] {
        limits.threads = QInputDialog::getInt(parent, Tr::tr("Threads"),
                                              Tr::tr("Threads to run on, or 0 for one on each core:"),
                                              limits.threads, 0, RunLimits::maxThreads);
        changed();
    });
    menu.addAction(Tr::tr("Memory limit…"), [parent, changed, &limits] {
        limits.mebibytes =
            QInputDialog::getInt(parent, Tr::tr("Memory limit"),
                                 Tr::tr("MiB that a run may take, or 0 for three quarters of the memory:"),
                                 limits.mebibytes, 0, RunLimits::maxMebibytes, 256);
        changed();
    });
}

} // namespace netloupe
