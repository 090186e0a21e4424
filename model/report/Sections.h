#pragma once

#include "model/report/HtmlPage.h"
#include "model/report/Report.h"

// How each kind of finding reads on a page.
namespace netloupe {

void addEvaluation(HtmlPage& page, const Evaluation& evaluation, const LabelledSamples& samples);
void addChanges(HtmlPage& page, const Evaluation& first, const Evaluation& second,
                const LabelledSamples& samples, const std::array<QString, 2>& names);
void addLayerErrors(HtmlPage& page, const Findings& findings);
void addQuantization(HtmlPage& page, const QuantizeResult& result);
void addFit(HtmlPage& page, const Fit& fit, const Budget& budget);

} // namespace netloupe
