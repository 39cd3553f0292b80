// Names that are not defined are tsc's concern.
module.exports = [require("@eslint/js").configs.recommended, { rules: { "no-undef": "off" } }];
