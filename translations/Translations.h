#pragma once

namespace netloupe {

/// Installs the catalogue of the system's language, over the English one, which holds the plural forms.
/// The application object must exist.
void installTranslations();

} // namespace netloupe
