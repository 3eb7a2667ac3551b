// A page that was opened before any fight takes the first one's name into its address and its menu.

function naming(address, fight) {
  const url = new URL(address);
  url.searchParams.set("fight", fight);
  return url;
}

document.addEventListener("merged", () => {
  const { poll } = document.getElementById("main").dataset;
  const fight = poll && new URL(poll, location.href).searchParams.get("fight");
  if (!fight || new URL(location.href).searchParams.has("fight")) return;
  history.replaceState(null, "", naming(location.href, fight));
  for (const link of document.querySelectorAll(".masthead a")) link.href = naming(link.href, fight);
});
