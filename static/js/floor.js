// Marks a browser that can run the other scripts. Any older one gets the plain forms.
// This one must parse everywhere, and runs before the first paint.
// biome-ignore-all lint/complexity: the newer syntax would not parse
if (window.CSS && CSS.supports("container-type", "size")) {
  document.documentElement.setAttribute("data-script", "");
} else {
  document.addEventListener("htmx:before:process", function (event) {
    event.preventDefault();
  });
}
