#pragma once

#include <string>

namespace netloupe::test {

/// Writes a made-up PopEF model over two files: metadata, an executable and a blob holding `embeddedModel` in
/// the first; a weight and the feeds `vibration` and `baseline` in the second.
void writeDemoContainer(const std::string& modelPath, const std::string& dataPath,
                        const std::string& embeddedModel);

} // namespace netloupe::test
