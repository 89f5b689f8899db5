title: A model or data set could not be downloaded
match:
  - output: 'trying to access a (?P<reason>gated) repo|Cannot access gated repo|GatedRepoError:'
  - output: 'Repository Not Found for url|RepositoryNotFoundError:|is not a local folder and is not a valid model identifier|doesn''t exist on the Hub or cannot be accessed'
  - output: 'couldn''t connect to ''?https://(?:huggingface\.co|hf-mirror)|LocalEntryNotFoundError:|Couldn''t reach .{1,100} on the Hub|ConnectionError: Couldn''t reach http|HfHubHTTPError: [45]\d\d'
  - output: 'HTTPSConnectionPool\(host=''(?:[\w.-]{0,30}huggingface\.co|[\w.-]{0,30}\.hf\.co|hf-mirror\.com|drive\.google\.com|raw\.githubusercontent\.com)'', port=443\): (?:Max retries|Read timed out)'
  - output: 'Cannot retrieve the public link of the file|Too many users have viewed or downloaded this file|URL fetch failure on|ContentTooShortError'
  - output: 'HTTP ?Error (?:40[134]|429|50[0-4]): |urlopen error|CERTIFICATE_VERIFY_FAILED'
    frame: {function: '\w{0,30}(?:download|urlretrieve|from_url|get_dataset|get_file|fetch)\w{0,30}'}
  - output: ['HTTPError: HTTP Error (?:40[134]|429|50[0-4])|URLError: .{0,3}urlopen error', 'download']
    confidence: likely
  - output: 'Access to (?:model|dataset) \S{1,100} is (?P<reason>restricted)'
  - output: '[45]\d\d (?:Client|Server) Error.{0,80} for url: https://(?:huggingface\.co|hf-mirror\.com)|Cannot access content at: https://'
  - output: 'trying to locate the files? on the Hub and we cannot find|If this is a private repository, make sure to pass a token|cannot find the appropriate snapshot folder for the specified revision'
  - output: 'FileURLRetrievalError: |RevisionNotFoundError: 404|CAS service error ?: |Consistency check failed: file should be of size|(?:host=.rail\.eecs\.berkeley\.edu|host=.download\.pytorch\.org).{0,14}\): Max retries'
  - output: 'HTTP request sent, awaiting response\.\.\. (?P<status>40[134]) '
    when: {traceback: false}
    confidence: likely
extract:
  - '(?P<hub>huggingface|hf-mirror|hf_hub)'
  - '(?:HTTP Error |Error: )(?P<status>40[134])\b'
captures: {reason: name, hub: filename, status: int}
explains: [python.file-missing]
explanation: The code fetches files on first use, and that request failed.
details:
  - text: A 404 means that the name or address is wrong or has moved.
    when: {status: 404}
  - text: A {status} means that the server answered and refused access.
    when: {status: [401, 403]}
fixes:
  - text: >-
      This repository is {reason}. Accept its terms on its Hugging Face page, and log in on this machine with
      `hf auth login` (`huggingface-cli login` in older releases).
  - text: >-
      Check the name on the Hub. For a private repository, log in or set `HF_TOKEN`. If you meant a local
      folder, check its path: one that does not exist is taken for a repository name.
    when: {hub: [huggingface, hf-mirror, hf_hub], reason: unknown}
  - text: >-
      Open the address in a browser. If it fails there too, the file has moved or its server is down: look for
      a new address in the library's latest release.
    when: {hub: unknown, reason: unknown}
  - text: >-
      If this machine cannot reach the host, set `HTTPS_PROXY`, or download the files elsewhere and pass their
      local path.
    when: {status: unknown, reason: unknown}
references:
  - https://github.com/huggingface/huggingface_hub/blob/main/src/huggingface_hub/utils/_http.py
  - https://github.com/huggingface/transformers/blob/main/src/transformers/utils/hub.py
examples:
  match:
    - |
      OSError: You are trying to access a gated repo.
    - |
      OSError: We couldn't connect to 'https://huggingface.co' to load this file, couldn't find it in the cached files
    - |
      Downloading dataset: http://example.org/hopper_medium.hdf5
      urllib.error.HTTPError: HTTP Error 403: Forbidden
    - |
      403 Client Error: Forbidden for url: https://huggingface.co/org/model/resolve/main/config.json
    - |
      HTTP request sent, awaiting response... 404 Not Found
  near_miss:
    - |
      requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=8080): Max retries exceeded with url: /reward
