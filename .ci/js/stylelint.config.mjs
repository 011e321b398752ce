export default {
  extends: "stylelint-config-recommended",
  // Rules are grouped by the part of the page, and this one cannot tell that two parts never meet.
  rules: { "no-descending-specificity": null },
};
